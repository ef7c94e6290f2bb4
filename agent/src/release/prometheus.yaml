# Catwalk's MBeans for the Prometheus JMX exporter. See docs/prometheus.md.
# Config properties are left out: they may hold secrets.
includeObjectNames:
  - "catwalk:type=Frames"
  - "catwalk:type=Lifecycle"
  - "catwalk:type=Log,*"
  - "catwalk:type=Objects"
  - "catwalk:type=Screenshots"
rules:
  - {pattern: 'catwalk<type=Frames><>FrameCount:', name: catwalk_frames_total, type: COUNTER, help: Frames so far.}
  - {pattern: 'catwalk<type=Frames><>FramesPerSecond:', name: catwalk_frames_per_second, type: GAUGE, help: The recent frame rate.}
  - pattern: 'catwalk<type=Frames><>FrameMillisP(\d+):'
    name: catwalk_frame_seconds
    labels: {percentile: $1}
    valueFactor: 0.001
    type: GAUGE
    help: The time of recent frames.
  - pattern: 'catwalk<type=Frames><>FrameMillisMax:'
    name: catwalk_frame_seconds
    labels: {percentile: "100"}
    valueFactor: 0.001
    type: GAUGE
    help: The time of recent frames.
  - {pattern: 'catwalk<type=Frames><>Hitches:', name: catwalk_hitches_total, type: COUNTER, help: Hitches while stat dumphitches was on.}
  - pattern: 'catwalk<type=Lifecycle><>(\w+)Count:'
    name: catwalk_lifecycle_calls_total
    labels: {phase: $1}
    type: COUNTER
    help: How often a phase has run.
  - {pattern: 'catwalk<type=Lifecycle><>Violations:', name: catwalk_lifecycle_violations_total, type: COUNTER, help: Faults in the order of phases.}
  - {pattern: 'catwalk<type=Log><>LinesWritten:', name: catwalk_log_lines_written_total, type: COUNTER, help: Lines in the log file.}
  - {pattern: 'catwalk<type=Log><>LinesDropped:', name: catwalk_log_lines_dropped_total, type: COUNTER, help: Lines lost to a stalled disk.}
  - pattern: 'catwalk<type=Log, category="?(.+?)"?><>Lines:'
    name: catwalk_log_category_lines_total
    labels: {category: $1}
    type: COUNTER
    help: Lines of one category.
  - {pattern: 'catwalk<type=Objects><>LiveCount:', name: catwalk_objects_live, type: GAUGE, help: Tracked objects not yet collected.}
  - {pattern: 'catwalk<type=Objects><>CreatedCount:', name: catwalk_objects_registered_total, type: COUNTER, help: Objects registered so far.}
  - {pattern: 'catwalk<type=Objects><>CollectedCount:', name: catwalk_objects_collected_total, type: COUNTER, help: Objects collected so far.}
  - {pattern: 'catwalk<type=Screenshots><>Count:', name: catwalk_screenshots_total, type: COUNTER, help: Screenshots saved so far.}
