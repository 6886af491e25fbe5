/** Local apps whose pages and replies are secrets, under names that no rule could know. Each by its title or its own markup. */
const APPS: { name: string; title: RegExp; markup?: string }[] = [
  { name: 'Vault', title: /^(HashiCorp )?Vault( UI)?$/, markup: 'meta[name="vault/config/environment"]' },
  { name: 'OpenBao', title: /^OpenBao$/ },
  {
    name: 'Jupyter',
    title: /^Jupyter( Server)?$|(^| [-–] )Jupyter ?(Lab|Hub|Notebook)$/,
    markup: '#jupyter-config-data, body[data-jupyter-api-token]',
  },
  { name: 'Consul', title: /^Consul by HashiCorp$/, markup: 'meta[name="consul-ui/config/environment"]' },
  { name: 'Bitwarden', title: /(^| \| )(Bit|Vault)warden Web( vault)?$/i },
  { name: 'Infisical', title: /(^| \| )Infisical$/ },
  { name: 'Keycloak', title: /^Keycloak Admin(istration)? (Console|UI)$/ },
  { name: 'Portainer', title: /^Portainer( \| |$)/ },
  { name: 'Kubernetes Dashboard', title: /^Kubernetes Dashboard$/ },
  { name: 'MinIO', title: /^MinIO Console$/ },
  { name: 'pgAdmin', title: /^pgAdmin 4$/ },
  { name: 'phpMyAdmin', title: /(^| \| )phpMyAdmin( [\d.]+)?$/ },
  { name: 'Adminer', title: / - Adminer$/ },
  { name: 'Syncthing', title: /(^| \| )Syncthing$/, markup: 'html[ng-app="syncthing"]' },
];

export function secretAppOf(page: Document): string | undefined {
  return APPS.find(({ title, markup }) => title.test(page.title) || (markup && page.querySelector(markup)))
    ?.name;
}
