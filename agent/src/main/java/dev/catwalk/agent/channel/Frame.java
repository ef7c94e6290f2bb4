package dev.catwalk.agent.channel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/**
 * A type byte, a four-byte length and that many bytes of UTF-8. A connection carries one command,
 * then frames back until an answer, a refusal or a failure. Clients skip types they do not know.
 */
record Frame(byte type, String text) {
  static final byte COMMAND = 'C';
  static final byte ANSWER = 'A';
  static final byte BAD_INPUT = 'B';
  static final byte FAILURE = 'F';
  static final byte PROGRESS = 'P';

  static final int MAX_COMMAND_BYTES = 1 << 20;

  private static final int HEADER_BYTES = 5;

  /** The JDK copies each write through native memory, of which the game may have little. */
  private static final int CHUNK_BYTES = 1 << 16;

  static Frame read(SocketChannel channel, int maxBytes) throws IOException {
    ByteBuffer header = fill(channel, HEADER_BYTES);
    int length = header.getInt(1);
    if (length < 0 || length > maxBytes) {
      throw new IOException("A frame is longer than " + maxBytes + " bytes");
    }
    return new Frame(header.get(0), new String(fill(channel, length).array(), UTF_8));
  }

  /** For a short frame. */
  ByteBuffer whole() {
    byte[] bytes = text.getBytes(UTF_8);
    return ByteBuffer.allocate(HEADER_BYTES + bytes.length)
        .put(type)
        .putInt(bytes.length)
        .put(bytes)
        .flip();
  }

  void write(SocketChannel channel) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    channel.write(ByteBuffer.allocate(HEADER_BYTES).put(type).putInt(bytes.length).flip());
    for (int at = 0; at < bytes.length; ) {
      at += channel.write(ByteBuffer.wrap(bytes, at, Math.min(CHUNK_BYTES, bytes.length - at)));
    }
  }

  private static ByteBuffer fill(SocketChannel channel, int length) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(length);
    while (buffer.position() < length) {
      buffer.limit(buffer.position() + Math.min(CHUNK_BYTES, length - buffer.position()));
      if (channel.read(buffer) < 0) {
        throw new EOFException();
      }
    }
    return buffer;
  }
}
