import { defineCheck } from '../check';

const CARDS = ['summary', 'summary_large_image', 'app', 'player'];

export const twitterCard = defineCheck({
  id: 'twitter-card',
  category: 'seo',
  finds: 'A `twitter:card` tag that is missing (`info`) or names no kind of card.',
  fix: `Add <meta name="twitter:card"> with one of: ${CARDS.join(', ')}.`,
  source: 'X, Cards markup',
  needs: ['document'],
  wholePage: true,
  judge({ document: { meta } }) {
    const card = meta['twitter:card'];
    if (!card) return [{ severity: 'info', message: 'The twitter:card tag is missing.' }];
    return CARDS.includes(card.toLowerCase())
      ? []
      : [{ severity: 'warning', message: 'twitter:card names no kind of card.', text: card }];
  },
});
