package dev.catwalk.agent.toolkit.fx;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.runtime.screenshot.LargeShot;
import java.util.List;

/** Notices a canvas or an image that fills most of a JavaFX scene, and so cannot gain detail. */
final class FxBackdrops {
  private static final String BOUNDS = "Ljavafx/geometry/Bounds;";

  private final Library fx;
  private final double sceneArea;
  private boolean found;
  private boolean drawnOver;

  FxBackdrops(Library fx, double sceneArea) {
    this.fx = fx;
    this.sceneArea = sceneArea;
  }

  static void link(Library fx) {
    fx.linkAll(
        "javafx.scene.Parent", ".getChildrenUnmodifiable()Ljavafx/collections/ObservableList;");
    fx.linkAll(
        "javafx.scene.Node",
        ".isVisible()Z",
        ".getBoundsInLocal()" + BOUNDS,
        ".localToScene(" + BOUNDS + ")" + BOUNDS);
    fx.link("widthOfBounds", "javafx.geometry.Bounds", ".getWidth()D");
    fx.link("heightOfBounds", "javafx.geometry.Bounds", ".getHeight()D");
  }

  /** Refuses the shot if nothing lies over such a node, and otherwise warns of it. */
  void judge(Object root, LargeShot shot) {
    visit(root);
    if (found && drawnOver) {
      shot.warn(
          "A canvas or image that fills most of the window kept its size, so it gained no detail.");
    } else if (found) {
      shot.refuse(
          "The window shows a canvas or image of a fixed size, and HighResShot does not scale up. "
              + LargeShot.GIVE_A_RENDERER);
    }
  }

  private void visit(Object node) {
    if (!fx.get(Boolean.class, ".isVisible", node)) {
      return;
    }
    if (fx.isInstance(node, "javafx.scene.Parent")) {
      for (Object child : fx.get(List.class, ".getChildrenUnmodifiable", node)) {
        visit(child);
      }
      return;
    }
    boolean raster =
        fx.isInstance(node, "javafx.scene.canvas.Canvas")
            || fx.isInstance(node, "javafx.scene.image.ImageView");
    boolean backdrop = raster && areaOf(node) > sceneArea / 2;
    found |= backdrop;
    drawnOver = !backdrop;
  }

  private double areaOf(Object node) {
    Object bounds = fx.call(".localToScene", node, fx.call(".getBoundsInLocal", node));
    return fx.get(Double.class, "widthOfBounds", bounds)
        * fx.get(Double.class, "heightOfBounds", bounds);
  }
}
