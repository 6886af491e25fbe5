interface Brand {
  brand: string;
  version: string;
}

/** Such as "Microsoft Edge 140". */
export function browserName(): string {
  const brands: Brand[] = Reflect.get(navigator, 'userAgentData')?.brands ?? [];
  // Every list holds a made-up brand, and Chromium beside the browser's own name.
  const real = brands.filter(({ brand }) => !/not.*brand/i.test(brand));
  const own = real.find(({ brand }) => brand !== 'Chromium') ?? real[0];
  return own ? `${own.brand} ${own.version}` : 'Chromium';
}
