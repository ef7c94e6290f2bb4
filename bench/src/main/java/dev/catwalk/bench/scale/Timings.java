package dev.catwalk.bench.scale;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.api.Catwalk;
import dev.catwalk.api.ObjectFlag;
import dev.catwalk.bench.harness.Agent;
import dev.catwalk.bench.harness.Jdk;
import dev.catwalk.bench.harness.Readings;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Plays a {@link Realm} of the given size, and times each command and each API call on it. */
final class Timings {
  static final String TRACK =
      "track Thing name=name outer=parent beginplay=beginPlay tick=tick destroy=destroy destroyed=health<1";
  static final String FRAME = "frame Realm#frame image=picture";

  /** In an order in which each works. A command's answer must hold the text after the bar. */
  static final List<String> COMMANDS =
      List.of(
          "help|obj list",
          "status|Health",
          "rules|Tracking",
          "rules save|Engine.ini",
          "presets|Engine",
          "classes ThingKind1*|ThingKind1",
          "members Thing|damage",
          "suggest|",
          "log list|LogRegion1",
          "log LogRegion1 Verbose|Verbose",
          "log reset|",
          "log tail 200|is at frame",
          "trace Thing#damage this=T1 watch=health|damage",
          "untrace all|Removed",
          "obj list|ThingKind1",
          "obj list -json|ThingKind1",
          "obj list class=ThingKind1 -alphasort|ThingKind1",
          "obj list inside=T50|<ThingKind",
          "obj list forget|leave out",
          "obj list remember|again",
          "obj dumpall|Objects",
          "obj dumpall -csv|.csv",
          "obj dumpall -json|.json",
          "obj tree|T0",
          "obj classes|ThingKind1",
          "obj dump T7|health",
          "obj refs T7|Realm.ALL",
          "obj leaks grace=0|Realm.LEAKED",
          "obj gc|",
          "get T7 health|21",
          "getall Thing health|21",
          "set T7 speed 3|3",
          "life T7|T7",
          "life order|",
          "life check|",
          "stat unit|",
          "stat ticks|ThingKind1",
          "stat dumphitches off|",
          "timeline save|.json",
          "bind Thing fields=speed|Bound",
          "set Thing speed 5|5",
          "config explain Thing speed|5",
          "config save|Game.ini",
          "config reload|",
          "unbind all|Removed",
          "sync Realm#frame|frame",
          "unsync all|Removed",
          "key F9 shot|F9",
          "unkey all|Removed",
          "shot|.png",
          "HighResShot 2|.png",
          "bugit|.html",
          "untrack all|Removed",
          TRACK + "|Tracking");

  private Timings() {}

  public static void main(String[] arguments) throws Exception {
    Realm realm = new Realm(Integer.parseInt(arguments[0]));
    Catwalk.setRenderer(1280, 720, (pixels, width, height) -> Arrays.fill(pixels, width));
    Thread game = new Thread(realm::play);
    game.setDaemon(true);
    game.start();
    // The client comes first, so its figures include each command's first use.
    for (String way : List.of("client", "JMX")) {
      for (String entry : COMMANDS) {
        String command = entry.substring(0, entry.indexOf('|'));
        long start = System.nanoTime();
        String answer =
            way.equals("JMX") ? Agent.exec(command) : throughClient(command, arguments[1]);
        Readings.print(way + " " + command, (System.nanoTime() - start) / 1e6);
        if (!answer.contains(entry.substring(command.length() + 1))) {
          throw new IllegalStateException(command + " answered: " + answer);
        }
      }
    }
    timeForAll(
        "LogCategory.log", thing -> realm.categories.get(0).log("{} has {}", thing, thing.health));
    timeForAll("Catwalk.setFlags", thing -> Catwalk.setFlags(thing, ObjectFlag.TRANSIENT));
    timeForAll("Catwalk.track", thing -> Catwalk.track(thing, thing.name, thing.parent));
  }

  private static void timeForAll(String call, Consumer<Thing> work) {
    long start = System.nanoTime();
    Realm.ALL.forEach(work);
    Readings.print("API " + call + ", for each object", (System.nanoTime() - start) / 1e6);
  }

  private static String throughClient(String command, String jar) throws IOException {
    String pid = Long.toString(ProcessHandle.current().pid());
    Process client =
        new ProcessBuilder(Jdk.current().tool("java"), "-jar", jar, "exec", pid, command)
            .redirectErrorStream(true)
            .start();
    String answer = new String(client.getInputStream().readAllBytes(), UTF_8);
    if (client.onExit().join().exitValue() != 0) {
      throw new IllegalStateException(command + " failed: " + answer);
    }
    return answer;
  }
}
