import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real SMTP server. Set `down` to have it turn mail away for now, or `hangs` to have it never answer. It never accepts mail for gone@. */
export async function startMailbox() {
  const received = [];
  const mailbox = { down: false, turnedAway: 0, hangs: false, held: 0 };
  const refuse = (responseCode) => {
    mailbox.turnedAway++;
    return Object.assign(new Error("Not now"), { responseCode });
  };
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_, done) => done(mailbox.down ? refuse(421) : null),
    onRcptTo: ({ address }, _, done) => done(address.startsWith("gone@") ? refuse(550) : null),
    async onData(stream, { envelope }, done) {
      // Some tests kill the sender halfway through a mail.
      const mail = await simpleParser(stream).catch(() => undefined);
      if (!mail) return;
      if (mailbox.hangs) return mailbox.held++;
      received.push({
        ...mail,
        recipient: envelope.rcptTo[0].address,
        link: mail.text.match(/http\S+/)?.[0],
      });
      done();
    },
  });
  smtp.on("error", () => {});
  await once(smtp.listen(0, "127.0.0.1"), "listening");

  const all = (address, subject = /./) =>
    received.filter((mail) => mail.recipient === address && subject.test(mail.subject));
  return Object.assign(mailbox, {
    url: `smtp://127.0.0.1:${smtp.server.address().port}`,
    all,
    /** Waits for the nth such mail. */
    async next(address, subject, nth = 1) {
      for (let waited = 0; all(address, subject).length < nth; waited += 50) {
        if (waited > 40_000) throw new Error(`No mail ${subject} came for ${address}.`);
        await pause(50);
      }
      return all(address, subject)[nth - 1];
    },
    stop: () => new Promise((done) => smtp.close(done)),
  });
}

export const tokenIn = ({ link }) => new URL(link).searchParams.get("token");
