package dev.catwalk.agent.toolkit.fx;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.screenshot.Area;
import dev.catwalk.runtime.screenshot.Exposure;
import dev.catwalk.runtime.screenshot.LargeShot;
import dev.catwalk.runtime.screenshot.Screenshots;
import dev.catwalk.runtime.screenshot.Shutter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has the game's JavaFX render a scene into memory. All but runLater need JavaFX's thread. */
final class FxPicture {
  private static final String IMAGE = "Ljavafx/scene/image/WritableImage;";
  private static final String FORMAT = "Ljavafx/scene/image/WritablePixelFormat;";
  private static final String PARAMETERS = "javafx.scene.SnapshotParameters";

  private final Library fx;

  FxPicture(@Nullable ClassLoader loader) {
    fx = new Library(loader);
    fx.linkAll(
        "javafx.application.Platform", "runLater(Ljava/lang/Runnable;)V", "requestNextPulse()V");
    fx.linkAll(
        "javafx.stage.Window",
        "getWindows()Ljavafx/collections/ObservableList;",
        ".getScene()Ljavafx/scene/Scene;",
        ".getOutputScaleX()D",
        ".getOutputScaleY()D");
    fx.linkAll(
        "javafx.scene.Scene",
        ".getWidth()D",
        ".getHeight()D",
        ".getRoot()Ljavafx/scene/Parent;",
        ".getFill()Ljavafx/scene/paint/Paint;",
        ".getCamera()Ljavafx/scene/Camera;",
        ".isDepthBuffer()Z",
        ".snapshot(" + IMAGE + ")" + IMAGE);
    fx.link(
        "snapshotOfNode",
        "javafx.scene.Node",
        ".snapshot(Ljavafx/scene/SnapshotParameters;" + IMAGE + ")" + IMAGE);
    FxBackdrops.link(fx);
    fx.link("newImage", "javafx.scene.image.WritableImage", "new(II)V");
    fx.link("newRectangle", "javafx.geometry.Rectangle2D", "new(DDDD)V");
    fx.link("newScale", "javafx.scene.transform.Scale", "new(DD)V");
    fx.link("newParameters", PARAMETERS, "new()V");
    fx.linkAll(
        PARAMETERS,
        ".setFill(Ljavafx/scene/paint/Paint;)V",
        ".setDepthBuffer(Z)V",
        ".setTransform(Ljavafx/scene/transform/Transform;)V",
        ".setViewport(Ljavafx/geometry/Rectangle2D;)V");
    fx.linkAll("javafx.scene.image.Image", ".getPixelReader()Ljavafx/scene/image/PixelReader;");
    fx.linkAll("javafx.scene.image.PixelFormat", "getIntArgbPreInstance()" + FORMAT);
    fx.linkAll("javafx.scene.image.PixelReader", ".getPixels(IIII" + FORMAT + "[III)V");
  }

  void runLater(Runnable work) {
    fx.call("runLater", work);
  }

  void requestPulse() {
    fx.call("requestNextPulse");
  }

  /** The showing window with the largest scene. */
  @Nullable Object mainWindow() {
    Object largest = null;
    double largestArea = 0;
    for (Object window : fx.get(List.class, "getWindows")) {
      Object scene = fx.call(".getScene", window);
      double area = scene == null ? 0 : number(scene, ".getWidth") * number(scene, ".getHeight");
      if (area > largestArea) {
        largest = window;
        largestArea = area;
      }
    }
    return largest;
  }

  void capture(Shutter shutter) {
    long start = System.nanoTime();
    Object window = mainWindow();
    if (window == null) {
      shutter.refuse(Screenshots.WINDOW_CLOSED);
      return;
    }
    Object scene = fx.get(Object.class, ".getScene", window);
    // Scaling the nodes in front of a camera would change what it sees.
    boolean flat = fx.call(".getCamera", scene) == null;
    double scaleX = flat ? number(window, ".getOutputScaleX") : 1;
    double scaleY = flat ? number(window, ".getOutputScaleY") : 1;
    int width = (int) Math.round(number(scene, ".getWidth") * scaleX);
    int height = (int) Math.round(number(scene, ".getHeight") * scaleY);
    Exposure exposure = shutter.expose(width, height);
    if (exposure != null) {
      render(scene, scaleX, scaleY, new Area(0, 0, width, height), exposure, start);
    }
  }

  void capture(LargeShot shot) {
    long start = System.nanoTime();
    Object window = mainWindow();
    if (window == null) {
      shot.refuse(Screenshots.WINDOW_CLOSED);
      return;
    }
    Object scene = fx.get(Object.class, ".getScene", window);
    if (fx.call(".getCamera", scene) != null) {
      shot.refuse(
          "JavaFX cannot render a scene with a camera at another size. "
              + LargeShot.GIVE_A_RENDERER);
      return;
    }
    double width = number(scene, ".getWidth");
    double height = number(scene, ".getHeight");
    LargeShot.Framing framing =
        shot.frame(
            (int) Math.round(width * number(window, ".getOutputScaleX")),
            (int) Math.round(height * number(window, ".getOutputScaleY")));
    if (framing == null) {
      return;
    }
    new FxBackdrops(fx, width * height).judge(fx.get(Object.class, ".getRoot", scene), shot);
    Exposure exposure = shot.expose(framing);
    if (exposure != null) {
      Area whole = framing.whole();
      render(
          scene, whole.width() / width, whole.height() / height, framing.part(), exposure, start);
    }
  }

  private void render(
      Object scene, double scaleX, double scaleY, Area part, Exposure exposure, long start) {
    int width = part.width();
    int height = part.height();
    try {
      Object image = fx.get(Object.class, "newImage", width, height);
      if (scaleX == 1 && scaleY == 1 && part.x() == 0 && part.y() == 0) {
        fx.call(".snapshot", scene, image);
      } else {
        renderScaled(
            scene,
            image,
            scaleX,
            scaleY,
            fx.get(
                Object.class,
                "newRectangle",
                (double) part.x(),
                (double) part.y(),
                (double) width,
                (double) height));
      }
      Object reader = fx.call(".getPixelReader", image);
      Object format = fx.call("getIntArgbPreInstance");
      exposure.stalledSince(start);
      exposure.develop(
          pixels -> fx.call(".getPixels", reader, 0, 0, width, height, format, pixels, 0, width));
    } catch (RuntimeException | OutOfMemoryError failure) {
      exposure.fail("JavaFX cannot render the scene: " + Failures.explain(failure));
    }
  }

  /** The viewport is in the scaled pixels. */
  private void renderScaled(
      Object scene, Object image, double scaleX, double scaleY, Object viewport) {
    Object parameters = fx.call("newParameters");
    fx.call(".setFill", parameters, fx.call(".getFill", scene));
    fx.call(".setDepthBuffer", parameters, fx.call(".isDepthBuffer", scene));
    fx.call(".setTransform", parameters, fx.call("newScale", scaleX, scaleY));
    fx.call(".setViewport", parameters, viewport);
    fx.call("snapshotOfNode", fx.call(".getRoot", scene), parameters, image);
  }

  private double number(Object object, String getter) {
    return fx.get(Double.class, getter, object);
  }
}
