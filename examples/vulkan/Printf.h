// Formats what a kernel's calls of printf have left in their buffer.

#ifndef EXAMPLES_VULKAN_PRINTF_H
#define EXAMPLES_VULKAN_PRINTF_H

#include "Reflection.h"

/// \p Buffer has the count of the words that are taken, and then the records.
std::string formatPrinted(const Reflection &Module, std::string_view Buffer);

#endif // EXAMPLES_VULKAN_PRINTF_H
