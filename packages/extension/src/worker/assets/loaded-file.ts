/** A file that a tab loaded, and that can be asked for again. */
export interface LoadedFile {
  /** Where its redirects ended. */
  url: string;
  ts: number;
  /** Of the version that the tab got, where the browser showed it. */
  etag?: string;
  size?: number;
}

/** A file's content, ready to be stored. */
export interface Content {
  body: Blob;
  contentType?: string;
}
