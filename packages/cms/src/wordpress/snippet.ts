import { shellWord } from '../shell.ts';

const phpString = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`;

/** A must-use plugin. The text of a post that is not public never leaves WordPress. */
export function wordpressSnippet(url: string, secret: string, postTypes: string[]): string {
  return `<?php // Plugin Name: Reembed
function reembed_send($post, $event = 'saved') {
  if (!in_array($post->post_type, [${postTypes.map(phpString).join(', ')}], true) || $post->post_status === 'auto-draft') return;
  $data = ['id' => $post->ID, 'type' => $post->post_type, 'status' => $post->post_status,
    'protected' => $post->post_password !== ''];
  if ($event === 'saved' && $data['status'] === 'publish' && !$data['protected']) $data += [
    'title' => $post->post_title, 'content' => strip_shortcodes($post->post_content),
    'excerpt' => $post->post_excerpt, 'slug' => $post->post_name, 'url' => get_permalink($post)];
  reembed_post(wp_json_encode(['event' => $event, 'eventId' => wp_generate_uuid4(),
    'time' => microtime(true) * 1000, 'post' => $data]), 0);
}
function reembed_post($body, $tries) {
  $status = wp_remote_retrieve_response_code(wp_remote_post(${phpString(url)}, [
    'timeout' => 2, 'body' => $body, 'headers' => ['Content-Type' => 'application/json',
      'Authorization' => 'Bearer ' . ${phpString(secret)}]]));
  if (!in_array($status, [200, 202, 400, 413], true) && $tries < 10)
    wp_schedule_single_event(time() + 60 * 2 ** $tries, 'reembed_retry', [$body, $tries + 1]);
}
add_action('reembed_retry', 'reembed_post', 10, 2);
add_action('wp_after_insert_post', fn($id, $post) => reembed_send($post), 10, 2);
add_action('deleted_post', fn($id, $post) => reembed_send($post, 'deleted'), 10, 2);`;
}

/** A WP-CLI command that sends what is already published, since WordPress has no export that we read. */
export function wordpressBackfill(postTypes: string[]): string {
  const types = postTypes.map((type) => `"${type.replace(/["$\\]/g, '\\$&')}"`).join(', ');
  const ids = `get_posts(["post_type" => [${types}], "numberposts" => -1, "fields" => "ids"])`;
  return `wp eval ${shellWord(`foreach (${ids} as $id) reembed_send(get_post($id));`)}`;
}
