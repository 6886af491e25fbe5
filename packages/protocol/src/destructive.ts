/**
 * Words on a control whose effect cannot be taken back. Each term stands with its usual forms. Nouns that
 * mostly name a page ("Payments", "Subscriptions", "Sent") are left out, since opening one does nothing.
 */
const TERMS: Record<string, string> = {
  delete:
    'delete, deletes, deleted, deleting, deletion, löschen, lösche, supprimer, supprimez, eliminar, elimina, excluir, apagar, verwijderen, verwijder, удалить, 删除, 刪除, 削除, 삭제',
  remove:
    'remove, removes, removed, removing, removal, entfernen, retirer, enlever, quitar, remover, rimuovi, rimuovere, убрать, 移除, 제거',
  erase: 'erase, erases, erased, erasing, effacer, borrar, cancella, wissen, стереть, 清除, 消去',
  transfer:
    'transfer, transfers, transferred, transferring, überweisen, übertragen, transférer, virer, transferir, trasferisci, overmaken, перевести, 转账, 轉帳, 振込, 振り込む, 送金, 이체, 송금',
  send: 'send, sends, sending, resend, senden, absenden, abschicken, envoyer, envoyez, enviar, invia, inviare, verzenden, versturen, отправить, 发送, 發送, 送信, 보내기, 전송',
  pay: 'pay, pays, paying, make payment, make a payment, submit payment, complete payment, bezahlen, zahlen, payer, payez, pagar, paga, pagare, betalen, оплатить, 支付, 付款, 支払, 결제',
  buy: 'buy, buys, buying, kaufen, acheter, achetez, comprar, compra, acquista, kopen, купить, 购买, 購買, 購入, 구매',
  purchase: 'purchase, purchases, purchased, purchasing',
  'place order':
    'place order, place orders, place an order, place the order, place my order, place your order, placing order, submit order, complete order, order now, bestellen, commander, passer la commande, realizar pedido, hacer pedido, fazer pedido, finalizar pedido, ordina ora, заказать, оформить заказ, 下单, 提交订单, 注文する, 注文を確定, 주문하기',
  withdraw:
    'withdraw, withdraws, withdrawn, withdrawing, withdrawal, abheben, auszahlen, retirar, sacar, preleva, opnemen, вывести, 提现, 出金, 출금',
  wire: 'wire, wires, wired, wiring',
  confirm:
    'confirm, confirms, confirmed, confirming, bestätigen, confirmer, confirmez, confirmar, conferma, bevestigen, подтвердить, 确认, 確認, 確定, 확인',
  unsubscribe:
    'unsubscribe, unsubscribes, unsubscribed, unsubscribing, abbestellen, désabonner, darse de baja, disiscriviti, отписаться, 退订, 取消订阅, 配信停止, 구독 취소',
  subscribe:
    'subscribe, subscribes, subscribed, subscribing, abonnieren, abonner, suscribirse, suscribir, suscríbete, assinar, abbonati, abonneren, подписаться, 订阅, 訂閱, 購読, 구독',
  'cancel subscription':
    'cancel subscription, cancel subscriptions, cancel my subscription, cancel your subscription, cancel the subscription, cancel this subscription, cancel plan, cancel membership, kündigen, résilier, cancelar suscripción, cancelar assinatura, annulla abbonamento, opzeggen, отменить подписку, 解約',
  'sign out':
    'sign out, signs out, signing out, signout, sign off, abmelden, déconnexion, déconnecter, cerrar sesión, sair, esci, afmelden, выйти, 退出登录, サインアウト',
  'log out':
    'log out, logs out, logging out, logout, log off, logoff, ausloggen, uitloggen, 登出, 注销, ログアウト, 로그아웃',
};

/** These scripts put no space between words, or join endings to them. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]+/gu;

const FORMS = Object.entries(TERMS).flatMap(([term, forms]) =>
  forms.split(', ').map((form) => ({ term, needle: needleOf(form) })),
);

/**
 * The term of the destructive list that one of the texts holds as whole words. It comes from the list or
 * from `extraTerms`, never from the page, so it is safe to show as advice.
 */
export function destructiveTerm(
  texts: readonly (string | undefined)[],
  extraTerms: readonly string[] = [],
): string | undefined {
  const haystacks = texts.map((text) =>
    ` ${words(text ?? '').replace(UNSPACED, ' $& ')} `.replace(/ +/g, ' '),
  );
  const extras = extraTerms.map((term) => ({ term, needle: needleOf(term) }));
  return [...FORMS, ...extras].find(
    ({ needle }) => needle.trim() && haystacks.some((haystack) => haystack.includes(needle)),
  )?.term;
}

/** The same for a URL's path, query and fragment, where `deleteAccount` is two words. */
export function destructiveTermInUrl(url: string, extraTerms: readonly string[] = []): string | undefined {
  const afterHost = url.replace(/^[a-z][\w+.-]*:\/\/[^/?#]*/i, '');
  // Unlike decodeURIComponent, this reads past a malformed escape.
  const decoded = [...new URLSearchParams(afterHost)].flat().join(' ');
  return destructiveTerm([decoded, decoded.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')], extraTerms);
}

function needleOf(form: string): string {
  const spaced = words(form).replace(UNSPACED, ' $& ').replace(/ +/g, ' ').trim();
  return spaced.search(UNSPACED) >= 0 ? spaced : ` ${spaced} `;
}

/** Lower-case words without accents, invisible characters or punctuation. */
function words(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\p{Cf}]/gu, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ');
}
