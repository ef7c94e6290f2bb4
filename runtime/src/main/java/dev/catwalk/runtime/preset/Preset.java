package dev.catwalk.runtime.preset;

/** An engine that has a file of rules in this package. */
public enum Preset {
  LIBGDX("libGDX", "com.badlogic.gdx.Gdx", "libgdx.ini"),
  JMONKEYENGINE("jMonkeyEngine", "com.jme3.scene.Spatial", "jmonkeyengine.ini");

  final String engine;
  final String file;
  private final String marker;

  Preset(String engine, String marker, String file) {
    this.engine = engine;
    this.marker = marker;
    this.file = file;
  }

  /** A class loader that has this class has the engine. */
  public String marker() {
    return marker;
  }
}
