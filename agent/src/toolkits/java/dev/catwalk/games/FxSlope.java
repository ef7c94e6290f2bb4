package dev.catwalk.games;

import java.util.Scanner;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/** Shows the slope. The line {@code canvas} covers it with one, and any other adds a shape. */
public final class FxSlope {
  public static void main(String[] arguments) {
    Group root = new Group();
    Platform.startup(() -> open(root));
    for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) {
      boolean canvas = in.nextLine().equals("canvas");
      Platform.runLater(() -> add(root, canvas));
    }
  }

  private static void open(Group root) {
    Polygon slope = new Polygon(0, 0, Slope.WIDTH, Slope.HEIGHT, 0, Slope.HEIGHT);
    slope.setFill(Color.WHITE);
    root.getChildren().add(slope);
    Stage stage = new Stage(StageStyle.UNDECORATED);
    stage.setScene(new Scene(root, Slope.WIDTH, Slope.HEIGHT, Color.BLUE));
    stage.show();
    System.out.println("ready");
  }

  private static void add(Group root, boolean canvas) {
    root.getChildren().add(canvas ? new Canvas(Slope.WIDTH, Slope.HEIGHT) : new Rectangle(9, 9));
    System.out.println("ready");
  }
}
