import { plural } from '@peek/protocol/text';
import { defineCheck, type Fault } from '../check';

export const lighthouse = defineCheck({
  id: 'lighthouse',
  category: 'performance',
  finds:
    "Lighthouse's category scores and vitals, with the path of its full report, and each audit that scores under 90. An optional install.",
  fix: 'The full report has the details: see evidence.report of the finding with the scores.',
  source: 'Lighthouse',
  needs: ['lighthouse'],
  onRequest: true,
  judge({ lighthouse: { failed, ...run } }) {
    const scores = Object.entries(run.scores).map(([category, score]) => `${category} ${score ?? 'unknown'}`);
    const overview: Fault = {
      // It must not sink below the audits that it sums up.
      severity: failed.length > 0 ? 'warning' : 'info',
      message: `Lighthouse scores ${scores.join(', ')}, with ${plural(failed.length, 'failed audit')}.`,
      evidence: run,
      like: run.formFactor,
      weight: 2,
    };
    return [
      overview,
      ...failed.map(
        ({ id, title, score, displayValue }): Fault => ({
          severity: score < 0.5 ? 'warning' : 'info',
          message: displayValue ? `${title}: ${displayValue}` : title,
          evidence: { audit: id, score: Math.round(score * 100) },
          like: id,
          weight: 1 - score,
        }),
      ),
    ];
  },
});
