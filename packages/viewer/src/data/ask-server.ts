import type { Ask } from './ask';

export const askServer: Ask = async (name, args) => {
  const token = new URLSearchParams(location.search).get('token') ?? '';
  const query = new URLSearchParams({ token, args: JSON.stringify(args) });
  const response = await fetch(`${name}?${query}`).catch(() => {
    throw new Error('The viewer has stopped. Run `peek view` again, and open the address that it prints.');
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
};
