package dev.catwalk.runtime.report;

import dev.catwalk.runtime.frame.FrameTime;
import dev.catwalk.runtime.object.Census;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a report shows.
 *
 * @param texts by the page's names for them
 * @param picture null if the texts say why there is none
 */
record Findings(
    Map<String, String> texts,
    @Nullable Path picture,
    List<FrameTime> frames,
    int hitchMillis,
    Census census) {}
