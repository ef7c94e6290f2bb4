/** The record of the last seconds: frame times, collections, hitches and the timeline. */
@NullMarked
package dev.catwalk.runtime.recorder;

import org.jspecify.annotations.NullMarked;
