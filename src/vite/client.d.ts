declare module 'virtual:copra-manifest' {
  const manifest: import('copra').AssetManifest;
  export default manifest;
}
