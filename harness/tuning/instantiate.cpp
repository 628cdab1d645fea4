// SPDX-License-Identifier: 0BSD
// GCC loads only plugins whose licence is compatible with the GPL, so this file has one.
//
// g++ writes a precompiled header before it instantiates the templates that the header uses, and so every build does
// that again. `#pragma eagerdiff instantiate` has it done at once, and the header is saved with the results. Only the
// header's build loads this plugin. The declarations are cc1plus's own, since few machines have its plugin headers.
struct cpp_reader;
void c_register_pragma(const char* space, const char* name, void (*handler)(cpp_reader*));
void instantiate_pending_templates(int retries);

int plugin_is_GPL_compatible;

extern "C" int plugin_init(void*, void*) {
  c_register_pragma("eagerdiff", "instantiate", [](cpp_reader*) { instantiate_pending_templates(0); });
  return 0;
}
