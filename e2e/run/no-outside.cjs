// Next.js asks a registry for its latest version. Here no name but loopback's resolves.
const dns = require('node:dns');

const { lookup } = dns;
dns.lookup = (name, ...rest) =>
  /^(localhost|127\.0\.0\.1|::1?)$/.test(name)
    ? lookup(name, ...rest)
    : process.nextTick(rest.at(-1), new Error(`${name} is outside`));
