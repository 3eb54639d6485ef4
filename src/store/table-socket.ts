import Socket from 'partysocket/ws';
import { FAREWELL, type Farewell } from '../table/protocol';

interface Handlers<Message> {
  /** The reasons after which it does not try again. */
  final: Farewell[];
  onOpen(): void;
  onMessage(message: Message): void;
  onClose(farewell: Farewell | null): void;
}

function farewellOf({ code, reason }: { code: number; reason: string }): Farewell | null {
  return code === FAREWELL ? (reason as Farewell) : null;
}

/** A socket to the server that reconnects by itself. */
export function tableSocket<Message>(path: string, { final, onOpen, onMessage, onClose }: Handlers<Message>): Socket {
  const socket = new Socket(location.origin.replace('http', 'ws') + path, null, {
    minReconnectionDelay: 300,
    maxReconnectionDelay: 2000,
    // A tap made while the line was down must not be delivered later.
    maxEnqueuedMessages: 0,
    shouldReconnectOnClose: (event) => !final.some((each) => each === farewellOf(event)),
  });
  socket.onopen = onOpen;
  socket.onmessage = ({ data }) => onMessage(JSON.parse(data as string) as Message);
  socket.onclose = (event) => onClose(farewellOf(event));
  return socket;
}
