const ALGORITHM = 'AES-GCM';

export interface Sealed {
  keyId: string;
  iv: Uint8Array<ArrayBuffer>;
  data: ArrayBuffer;
}

/**
 * Encrypts what goes into IndexedDB, whose files keep deleted values for as long as Chrome likes. Each key is a
 * file of the extension's private file system, which is gone when it is removed.
 */
export class DiskKeys {
  private readonly keys = new Map<string, CryptoKey>();
  private currentId: string | undefined;

  async seal(text: string): Promise<Sealed> {
    const keyId = this.currentId ?? (await this.renew());
    const iv = crypto.getRandomValues(new Uint8Array(12));
    const data = await crypto.subtle.encrypt(
      { name: ALGORITHM, iv },
      await this.key(keyId),
      new TextEncoder().encode(text),
    );
    return { keyId, iv, data };
  }

  async open({ keyId, iv, data }: Sealed): Promise<string> {
    return new TextDecoder().decode(
      await crypto.subtle.decrypt({ name: ALGORITHM, iv }, await this.key(keyId), data),
    );
  }

  /** Seals with a new key from now on. */
  async renew(): Promise<string> {
    const id = crypto.randomUUID();
    const file = await (await (await folder()).getFileHandle(id, { create: true })).createWritable();
    await file.write(crypto.getRandomValues(new Uint8Array(32)));
    await file.close();
    this.currentId = id;
    return id;
  }

  /** What an earlier key sealed can never be read again. */
  async destroyEarlier(): Promise<void> {
    const files = await folder();
    const ids: string[] = [];
    for await (const id of files.keys()) ids.push(id);
    for (const id of ids.filter((each) => each !== this.currentId)) await files.removeEntry(id);
    this.keys.clear();
  }

  private async key(id: string): Promise<CryptoKey> {
    const known = this.keys.get(id);
    if (known) return known;
    const file = await (await (await folder()).getFileHandle(id)).getFile();
    const key = await crypto.subtle.importKey('raw', await file.arrayBuffer(), ALGORITHM, false, [
      'encrypt',
      'decrypt',
    ]);
    this.keys.set(id, key);
    return key;
  }
}

async function folder(): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle('keys', { create: true });
}
