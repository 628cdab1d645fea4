// Calls any kernel from Python, converting arguments and errors as Inductor's own bindings do. It is built once, so
// that a kernel needs no bindings of its own. It is also what links to torch's libraries, which is slow: a library of
// kernels links to this one and finds their symbols through it.
#include <Python.h>

#include <cstdint>
#include <stdexcept>
#include <vector>

#ifdef EAGERDIFF_FORMATTER
EAGERDIFF_FORMATTER { return eagerdiff::Formatter<eagerdiff::Text>::call(a, b, c, d, line, e, f, ""); }
#endif

union Slot {
  void* pointer;
  int64_t integer;
  float real;
};

// `kinds` has a letter for each argument: t for a tensor, i for an integer, f for a float.
extern "C" PyObject* eagerdiff_call(void (*kernel)(Slot*), const char* kinds, void* (*data_of)(PyObject*), PyObject* args) {
  try {
    std::vector<Slot> slots(PyTuple_GET_SIZE(args));
    for (size_t n = 0; n < slots.size(); n++) {
      PyObject* argument = PyTuple_GET_ITEM(args, n);
      if (kinds[n] == 't') {
        slots[n].pointer = data_of(argument);
      } else if (kinds[n] == 'i') {
        slots[n].integer = PyLong_AsSsize_t(argument);
        if (PyErr_Occurred()) throw std::runtime_error("expected int arg");
      } else {
        slots[n].real = static_cast<float>(PyFloat_AsDouble(argument));
        if (PyErr_Occurred()) throw std::runtime_error("expected float arg");
      }
    }
    kernel(slots.data());
    Py_RETURN_NONE;
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_RuntimeError, error.what());
  } catch (...) {
    PyErr_SetString(PyExc_RuntimeError, "unhandled error");
  }
  return nullptr;
}
