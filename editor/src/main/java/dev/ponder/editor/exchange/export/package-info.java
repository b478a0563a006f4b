/** Generates the C++, C# or Lua source that scores a design without the Java runtime. */
@NullMarked
package dev.ponder.editor.exchange.export;

import org.jspecify.annotations.NullMarked;
