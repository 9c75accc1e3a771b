module.exports = {
  async bootstrap({ strapi }) {
    await strapi.store({ type: 'plugin', name: 'reembed' }).set({ key: 'components', value: strapi.components });
  },
};
