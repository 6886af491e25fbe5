export interface Product {
  id: string;
  name: string;
  price: number;
  about: string;
  /** Its picture: a backdrop, a glaze, and an SVG outline on a 240 by 120 canvas. */
  art: [backdrop: string, glaze: string, outline: string];
}

export const PRODUCTS: Product[] = [
  {
    id: 'mug',
    name: 'Speckled mug',
    price: 24,
    about: 'Holds 350 ml and keeps it warm.',
    art: [
      '#f3e3d0',
      '#b5562f',
      'M88 36h56v10h8a19 19 0 0 1 0 38h-8v4q0 12-12 12h-32q-12 0-12-12zm56 19v20h8a10 10 0 0 0 0-20z',
    ],
  },
  {
    id: 'bowl',
    name: 'Noodle bowl',
    price: 32,
    about: 'Deep enough for broth, light enough to lift.',
    art: ['#dde8e4', '#3f7268', 'M70 50h100q-2 34-32 44v6h-36v-6q-30-10-32-44z'],
  },
  {
    id: 'vase',
    name: 'Bud vase',
    price: 28,
    about: 'For one stem, or three at most.',
    art: ['#e4e3f0', '#4d5291', 'M109 18h22q-7 22 3 34q24 26 2 48h-32q-22-22 2-48q10-12 3-34z'],
  },
  {
    id: 'teapot',
    name: 'Round teapot',
    price: 64,
    about: 'Pours four cups without a drip.',
    art: [
      '#f4ebc9',
      '#a67c1b',
      'M114 30h12v8q18 2 25 14a20 20 0 1 1 3 34q-4 9-12 14h-44q-8-5-12-14q-14-6-20-36h12q4 10 9 12q6-21 27-24zm42 30q3 9 1 18a11 11 0 1 0-1-18z',
    ],
  },
  {
    id: 'jug',
    name: 'Milk jug',
    price: 36,
    about: 'Also good for gravy and tulips.',
    art: [
      '#f2dfdf',
      '#9a4a55',
      'M88 24h50l1 12q24 0 24 22t-17 26q2 16-10 16h-32q-12 0-10-18l6-42zm52 21l5 30q10-4 10-17t-15-13z',
    ],
  },
  {
    id: 'planter',
    name: 'Little planter',
    price: 22,
    about: 'With a hole, as a planter should have.',
    art: [
      '#e3ead6',
      '#5c7338',
      'M88 58h64v10h-4l-6 32h-44l-6-32h-4zm31-3q-24-4-22-28q20 4 22 28zm3 0q-2-32 22-38q4 30-22 38z',
    ],
  },
];
