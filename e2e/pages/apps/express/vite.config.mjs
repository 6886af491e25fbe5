export default {
  cacheDir: '.vite',
  server: { host: '127.0.0.1', proxy: { '/api': `http://127.0.0.1:${process.env.API_PORT}` } },
};
