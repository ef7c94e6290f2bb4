package dev.catwalk.demo;

import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Draws a frame: the garden, light on the ground, actors from back to front, then the HUD. */
final class Renderer {
  private final BufferedImage garden = Garden.paint();
  private final Brush brush;

  Renderer(BufferedImage target) {
    brush = new Brush(target);
  }

  void render(World world) {
    brush.g.drawImage(garden, 0, 0, null);
    List<Actor> actors = new ArrayList<>(world.level.actors);
    actors.sort(Comparator.comparingDouble(actor -> actor.y));
    for (Actor actor : actors) {
      moveTo(actor.x, actor.y);
      actor.components.forEach(component -> component.drawGround(brush));
    }
    for (Actor actor : actors) {
      moveTo(actor.x, actor.y - actor.z);
      actor.draw(brush);
    }
    moveTo(0, 0);
    if (world.level.darkness() > 0) {
      brush
          .color(Palette.INK, 0.7f * world.level.darkness())
          .g
          .fillRect(0, 0, Game.WIDTH, Game.HEIGHT);
    }
    drawHud(world, world.level);
  }

  private void moveTo(float x, float y) {
    brush.g.setTransform(AffineTransform.getTranslateInstance(x, y));
  }

  private void drawHud(World world, Level level) {
    Hero hero = level.hero;
    brush.color(Palette.INK, 0.55f).pill(18, 16, 236, 54).pill(802, 16, 140, 38);
    brush
        .color(Palette.ROSE)
        .oval(36, 31, 4.2, 4.2)
        .oval(43, 31, 4.2, 4.2)
        .polygon(32.4, 33.3, 46.6, 33.3, 39.5, 41);
    brush.bar(56, 29, 144, 10, (float) hero.HP / hero.maxHP, Palette.ROSE);
    brush
        .color(Palette.AQUA)
        .star(39.5, 53, 7)
        .bar(56, 50, 144, 6, hero.wand.novaCharge, Palette.AQUA);
    brush
        .text("NOVA", 210, 49, 8)
        .color(Palette.WHITE)
        .text(Integer.toString(hero.HP), 210, 29, 10);
    String score = Integer.toString(world.score);
    brush
        .color(Palette.GOLD)
        .star(824, 35, 10)
        .text(score, 924 - Lettering.width(score, 14), 28, 14);
    brush.color(Palette.WHITE);
    centered("NIGHT " + level.number, 24, 16);
    brush.bar(410, 51, 140, 4, (float) level.kills / level.killsToWin, Palette.GOLD);
    brush.color(Palette.MOON, 0.7f);
    centered(
        world.keyboard.touched
            ? "ARROWS OR WASD TO MOVE / SPACE FOR A NOVA"
            : "PRESS ANY KEY TO PLAY",
        516,
        9);
  }

  private void centered(String text, double y, float height) {
    brush.text(text, (Game.WIDTH - Lettering.width(text, height)) / 2, y, height);
  }
}
