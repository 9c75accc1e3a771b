module.exports = ({ env }) => ({
  serveAdminPanel: false,
  ai: { enabled: false },
  auth: { secret: env('CMS_SECRET') },
  apiToken: { salt: env('CMS_SECRET') },
  transfer: { token: { salt: env('CMS_SECRET') } },
  secrets: { encryptionKey: env('CMS_SECRET') },
});
