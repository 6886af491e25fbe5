'use server';

const COUPONS = { SPRING: { percent: 10 } };

export async function applyCoupon(_previous, form) {
  const coupon = COUPONS[form.get('code')];
  return `${coupon.percent}% off`;
}
