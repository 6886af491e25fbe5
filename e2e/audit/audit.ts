/** The reply of audit_site once its crawl has ended, however many calls that takes. */
export async function audit(agent, args) {
  let reply = await agent.call('audit_site', args);
  while (reply.status === 'running')
    reply = await agent.call('audit_site', { reportId: reply.reportId, maxChars: args.maxChars });
  return reply;
}
