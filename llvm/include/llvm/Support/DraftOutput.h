//===- DraftOutput.h - Whole files or none ----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A tool writes a draft beside its output, and renames that when it is whole.
// The output of an earlier run is removed first. So however the tool ends,
// there is either the right file or none.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SUPPORT_DRAFTOUTPUT_H
#define LLVM_SUPPORT_DRAFTOUTPUT_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/ToolOutputFile.h"

namespace llvm {

/// \p Input may be "-", for whatever the standard input is.
inline bool isSameRegularFile(StringRef Output, StringRef Input) {
  sys::fs::file_status OfOutput;
  sys::fs::file_status OfInput;
  return Output != "-" && !sys::fs::status(Output, OfOutput) &&
         sys::fs::is_regular_file(OfOutput) &&
         !(Input == "-" ? sys::fs::status(0, OfInput)
                        : sys::fs::status(Input, OfInput)) &&
         sys::fs::equivalent(OfOutput, OfInput);
}

/// Of a link it removes the target, unless that is one of the process's
/// streams.
inline void removeOutput(StringRef Output) {
  SmallString<128> File;
  bool IsStream = sys::fs::is_symlink_file(Output) &&
                  (Output.starts_with("/dev/") || Output.starts_with("/proc/"));
  if (Output != "-" && !IsStream && sys::fs::is_regular_file(Output) &&
      !sys::fs::real_path(Output, File))
    sys::fs::remove(File);
}

/// Refuses an output that is one of the inputs, and removes a stale one. A name
/// that only source or IR would have may be an input that the user has put in
/// the wrong place, so that file stays until there is something to write.
inline Error claimOutput(StringRef Output, ArrayRef<StringRef> Inputs,
                         bool WritesIR = false) {
  for (StringRef Input : Inputs)
    if (isSameRegularFile(Output, Input))
      return createStringError("the output '" + Output +
                               "' is also an input; give it another name");
  StringRef Suffix = sys::path::extension(Output);
  bool IsIR = Suffix == ".ll" || Suffix == ".bc";
  if (IsIR
          ? WritesIR
          : !is_contained(
                {".c", ".cl", ".clcpp", ".cpp", ".h", ".hip", ".hlsl"}, Suffix))
    removeOutput(Output);
  return Error::success();
}

/// A stream, a device or a link is written in place, and so is its own draft.
inline std::string getDraftName(StringRef Output) {
  sys::fs::file_status Status;
  if (Output == "-" || (!sys::fs::status(Output, Status, /*Follow=*/false) &&
                        !sys::fs::is_regular_file(Status)))
    return Output.str();
  // Processes in different containers may have the same id.
  static const unsigned Tag = sys::Process::GetRandomNumber();
  SmallString<128> Draft(sys::path::parent_path(Output));
  sys::path::append(Draft, ".draft-" + Twine(sys::Process::getProcessId()) +
                               "-" + Twine(Tag));
  return std::string(Draft);
}

inline Error publishDraft(StringRef Output) {
  std::string Draft = getDraftName(Output);
  std::error_code Code =
      Draft == Output ? std::error_code() : sys::fs::rename(Draft, Output);
  if (!Code)
    return Error::success();
  sys::fs::remove(Draft);
  return createFileError(Output, Code);
}

inline Error writeThroughDraft(StringRef Output, StringRef Bytes) {
  std::error_code Code;
  std::string Draft = getDraftName(Output);
  ToolOutputFile File(Draft, Code, sys::fs::OF_None);
  if (Draft == Output)
    File.keep();
  if (Code)
    return createFileError(Output, Code);
  File.os() << Bytes;
  File.os().flush();
  Code = File.os().error();
  File.os().clear_error();
  if (Code) {
    removeOutput(Draft);
    return createFileError(Output, Code);
  }
  File.keep();
  return publishDraft(Output);
}

} // namespace llvm

#endif // LLVM_SUPPORT_DRAFTOUTPUT_H
