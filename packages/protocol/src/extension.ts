/** The public key in the extension's manifest. It fixes the id, wherever the folder is loaded from. */
export const EXTENSION_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAypjd7aWbuAVMXDNTahPj0o6ihEfgAcKp2NI8dluWimYkVU7wgFVJn0PWeELvC5fcE9YKg0GlFqjG/0KLzxkoLIeT+IVhG8zyc4Qj2uq2pwjs7MyuLtbNIHGQnbTN5DcOwvB0ItBRAvGKwzSg61zawFhbbUURQ2kBe4cONHYQUIFJJkuY724rM2GftvsgvnP/qHBMRS3dDZga1eo672y6uCaMmpulsPfQEh9Rs7govwdKsnlnwdKbxNhbV7lO4PYyOmTlfjoccFOmf1mtnI7Jv9GrC6gCG7TBkg5yQBYSST5aOLWU/z55yv/nmR9rPoz2A1pc7YDciTWhkKJzzIo5CwIDAQAB';

/** What Chrome derives from `EXTENSION_KEY`. */
export const EXTENSION_ID = 'iapgemjgembfpdleilojhgahkbffgkgm';

/** The name under which browsers know the native host. */
export const HOST_NAME = 'dev.peek.host';
