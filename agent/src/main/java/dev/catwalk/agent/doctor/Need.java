package dev.catwalk.agent.doctor;

/** The modules that Catwalk uses beyond java.base, each with its native library. */
enum Need {
  INSTRUMENT("java.instrument", "instrument", "Loading any agent"),
  MBEANS("java.management", "management", "MBeans"),
  GC_PAUSES("jdk.management", "management_ext", "GC pauses in hitches and timelines"),
  PICTURES("java.desktop", "awt", "Screenshots"),
  CONNECTOR("jdk.management.agent", "management_agent", "JConsole, VisualVM and --url");

  final String module;
  final String library;
  final String purpose;

  Need(String module, String library, String purpose) {
    this.module = module;
    this.library = library;
    this.purpose = purpose;
  }
}
