package dev.catwalk.games;

import com.badlogic.gdx.backends.lwjgl.LwjglApplication;
import com.badlogic.gdx.backends.lwjgl.LwjglApplicationConfiguration;

/** Starts the slope on libGDX's older backend. */
public final class GdxSlopeOnLwjgl2 {
  public static void main(String[] arguments) {
    LwjglApplicationConfiguration.disableAudio = true;
    LwjglApplicationConfiguration configuration = new LwjglApplicationConfiguration();
    configuration.width = Slope.WIDTH;
    configuration.height = Slope.HEIGHT;
    configuration.foregroundFPS = 10;
    configuration.backgroundFPS = 10;
    new LwjglApplication(new GdxSlope(), configuration);
  }
}
