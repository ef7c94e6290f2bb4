/** Reads Unreal's ini dialect, and layers its files. */
@NullMarked
package dev.catwalk.runtime.ini;

import org.jspecify.annotations.NullMarked;
