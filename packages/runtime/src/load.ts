import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import {
  type Config,
  type Environment,
  messageOf,
  parseConfig,
  parseEnvironment,
  UserError,
  type Variables,
} from '@reembed/core';
import { config as loadDotenv } from 'dotenv';
import { createJiti } from 'jiti';

export const CONFIG_FILE = 'reembed.config.ts';

/** Adds `.env`, from the working directory and then from beside the config, to the variables that are not yet set. */
export function loadVariables(configPath = CONFIG_FILE): Variables {
  loadDotenv({ path: ['.env', join(dirname(configPath), '.env')], quiet: true });
  return process.env;
}

export function loadEnvironment(configPath?: string): Environment {
  return parseEnvironment(loadVariables(configPath));
}

/** Load the environment first: a config reads its secrets from there. */
export async function loadConfig(configPath = CONFIG_FILE): Promise<Config> {
  const path = resolve(configPath);
  if (!existsSync(path)) throw new UserError(`There is no config at ${path}. Run \`reembed init\`, or give --config.`);
  // jiti, because Node refuses `export default` in a .ts file under "type": "commonjs".
  const exported = await createJiti(import.meta.url)
    .import(path, { default: true })
    .catch((error: unknown) => {
      throw new UserError(`${configPath} cannot be loaded: ${messageOf(error)}`);
    });
  return parseConfig(exported, configPath);
}
