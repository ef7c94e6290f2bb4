package dev.catwalk.agent.client;

import java.net.ProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Pipe;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.AbstractSelector;
import java.nio.channels.spi.SelectorProvider;

/** Refuses a Unix-domain socket as the JDK does on an old Windows, through the inherited method. */
public final class NoSockets extends SelectorProvider {
  @Override
  public DatagramChannel openDatagramChannel() {
    throw new AssertionError();
  }

  @Override
  public DatagramChannel openDatagramChannel(ProtocolFamily family) {
    throw new AssertionError();
  }

  @Override
  public Pipe openPipe() {
    throw new AssertionError();
  }

  @Override
  public AbstractSelector openSelector() {
    throw new AssertionError();
  }

  @Override
  public ServerSocketChannel openServerSocketChannel() {
    throw new AssertionError();
  }

  @Override
  public SocketChannel openSocketChannel() {
    throw new AssertionError();
  }
}
