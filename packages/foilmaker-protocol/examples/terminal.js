// Plays a whole game against any classic server: node examples/terminal.js [host] [port]
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { describeStatus, unwrap } from 'foilmaker-protocol';
import { connect } from 'foilmaker-protocol/node';

/** @typedef {import('foilmaker-protocol').Client} Client */

let isEchoing = true;
const screen = new Writable({
  write(chunk, _encoding, done) {
    if (isEchoing) process.stdout.write(chunk);
    done();
  },
});
const terminal = createInterface(process.stdin, screen, undefined, process.stdin.isTTY);
const typed = terminal[Symbol.asyncIterator]();

/**
 * Other players' text must not reach the terminal as escape sequences.
 * @param {string} text
 */
const plain = (text) => text.replace(/\p{Cc}/gu, ' ');

/** @param {string} prompt */
async function ask(prompt, { isSecret = false } = {}) {
  screen.write(prompt);
  terminal.setPrompt(prompt);
  isEchoing = !isSecret;
  const line = await typed.next();
  isEchoing = true;
  if (isSecret) console.log();
  if (line.done) throw new Error('Goodbye.');
  return line.value;
}

/**
 * Asks again until an attempt works, or until trying again cannot help.
 * @param {() => Promise<import('foilmaker-protocol').Result<unknown>>} attempt
 */
async function untilAccepted(attempt) {
  for (;;) {
    const result = await attempt();
    if (result.ok) return;
    const { code, message } = result.error;
    if (code === 'closed' || code === 'timeout') throw new Error(message);
    if (code === 'game-over' || code === 'not-your-turn') return;
    console.log(message);
  }
}

/** @param {Client} client */
async function logIn(client) {
  const name = await ask('Name: ');
  const password = await ask('Password: ', { isSecret: true });
  const login = await client.login(name, password);
  if (login.ok || login.error.code !== 'unknown-user') return login;
  if (!/^y/i.test(await ask(`Register ${name} as a new player? (y/n) `))) return login;
  const registration = await client.register(name, password);
  return registration.ok ? client.login(name, password) : registration;
}

/** @param {Client} client */
async function enterGame(client) {
  const key = (await ask('Key of the game to join, or nothing to start one: ')).trim();
  if (key) {
    const joined = await client.joinGame(key);
    if (joined.ok) console.log('Waiting for leader…');
    return joined;
  }
  const started = await client.startGame();
  if (started.ok) {
    console.log(`Others join with the key ${plain(started.value)}. Press Enter once they are in.`);
    // Not awaited, so that arrivals are shown in the meantime.
    void typed.next().then((line) => (line.done ? client.close() : client.launch()));
  }
  return started;
}

/** @param {readonly string[]} options */
async function pick(options) {
  for (;;) {
    const option = options[Number(await ask('Which is true? ')) - 1];
    if (option !== undefined) return option;
    console.log(`Type a number from 1 to ${options.length}.`);
  }
}

/** @param {Client} client */
async function play(client) {
  let answer = '';
  for await (const message of client.messages()) {
    if (message.type === 'NEWPARTICIPANT') {
      console.log(`${plain(message.name)} has joined, with ${message.score} points.`);
    } else if (message.type === 'NEWGAMEWORD') {
      answer = message.answer;
      console.log(`\nWhat is the word for: ${plain(message.clue)}`);
      await untilAccepted(async () => client.suggest(await ask('Your bluff: ')));
    } else if (message.type === 'ROUNDOPTIONS') {
      message.options.forEach((option, index) => console.log(`  ${index + 1}. ${plain(option)}`));
      await untilAccepted(async () => client.choose(await pick(message.options)));
    } else if (message.type === 'ROUNDRESULT') {
      console.log(`The answer was: ${plain(answer)}`);
      for (const { name, score, fooled, fooledBy, message: news } of message.players) {
        const totals = `${score} points, fooled ${fooled}, was fooled ${fooledBy}`;
        console.log(plain(`  ${name}: ${totals}. ${news}`));
      }
    } else if (message.type === 'RESPONSE') {
      console.log(describeStatus(message.status));
    }
  }
  console.log('\nGame over.');
}

/** @type {Client | undefined} */
let connection;
try {
  const [host, port = 9999] = process.argv.slice(2);
  const client = (connection = unwrap(await connect({ host, port: Number(port) })));
  terminal.on('SIGINT', () => {
    terminal.close();
    client.close();
  });
  await untilAccepted(() => logIn(client));
  await untilAccepted(() => enterGame(client));
  await play(client);
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
} finally {
  connection?.close();
  terminal.close();
}
