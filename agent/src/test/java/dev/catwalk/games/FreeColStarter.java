package dev.catwalk.games;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Window;
import java.lang.reflect.Field;
import java.util.Scanner;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.swing.JButton;

/**
 * Runs FreeCol, presses Start Game, closes the welcome, and prints "ready" once the map shows. Each
 * line of input makes it draw again.
 */
public final class FreeColStarter {
  private FreeColStarter() {}

  public static void main(String[] arguments) throws Exception {
    Class.forName("net.sf.freecol.FreeCol")
        .getMethod("main", String[].class)
        .invoke(null, (Object) arguments);

    press("StartGamePanel", "StartGamePanel", "start");
    press("InformationPanel", "FreeColPanel", "okButton");
    System.out.println("ready");

    Scanner input = new Scanner(System.in, "UTF-8");
    while (input.hasNextLine()) {
      input.nextLine();
      EventQueue.invokeAndWait(() -> Stream.of(Window.getWindows()).forEach(Window::repaint));
      // The repaint is queued by now, so this runs after it.
      EventQueue.invokeAndWait(() -> System.out.println("drawn"));
    }
  }

  private static void press(String panel, String fieldOwner, String button) throws Exception {
    Component showing = awaitShowing(panel);
    Field field =
        Class.forName("net.sf.freecol.client.gui.panel." + fieldOwner).getDeclaredField(button);
    field.setAccessible(true);
    EventQueue.invokeAndWait(((JButton) field.get(showing))::doClick);
  }

  private static Component awaitShowing(String simpleName) throws Exception {
    while (true) {
      FutureTask<Component> search =
          new FutureTask<>(
              () ->
                  Stream.of(Window.getWindows())
                      .flatMap(FreeColStarter::tree)
                      .filter(c -> c.isShowing() && c.getClass().getSimpleName().equals(simpleName))
                      .findFirst()
                      .orElse(null));
      EventQueue.invokeLater(search);
      if (search.get() != null) {
        return search.get();
      }
      Thread.sleep(100);
    }
  }

  private static Stream<Component> tree(Component root) {
    Component[] children = root instanceof Container c ? c.getComponents() : new Component[0];
    return Stream.concat(Stream.of(root), Stream.of(children).flatMap(FreeColStarter::tree));
  }
}
