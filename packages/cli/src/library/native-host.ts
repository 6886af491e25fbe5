export {
  buildManifest,
  type HostManifest,
  installManifests,
  type ManifestOptions,
} from '@peek/host/manifests';
