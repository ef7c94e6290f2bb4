package dev.catwalk.games;

import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/** Shows the test card in JavaFX, animated unless {@code idle}. Any input ends it. */
public final class FxGame extends AnimationTimer {
  private final Group root = new Group();
  private int frame;

  public static void main(String[] arguments) throws Exception {
    Platform.startup(() -> new FxGame().open(List.of(arguments).contains("idle")));
    if (System.in.read() >= 0) {
      Platform.exit();
    }
  }

  private void open(boolean idle) {
    Stage tools = new Stage();
    tools.setScene(new Scene(new Group(), 90, 60));
    tools.show();
    handle(0);
    Stage stage = new Stage(StageStyle.UNDECORATED);
    stage.setScene(new Scene(root, TestCard.WIDTH, TestCard.HEIGHT));
    stage.show();
    if (!idle) {
      start();
    }
    System.out.println("ready");
  }

  @Override
  public void handle(long now) {
    root.getChildren().clear();
    for (TestCard.Patch patch : TestCard.patches(TestCard.WIDTH, TestCard.HEIGHT, ++frame)) {
      Rectangle shape = new Rectangle(patch.x(), patch.y(), patch.width(), patch.height());
      shape.setFill(Color.color(patch.channel(16), patch.channel(8), patch.channel(0)));
      root.getChildren().add(shape);
    }
  }
}
