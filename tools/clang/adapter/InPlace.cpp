//===- InPlace.cpp --------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/InputInfo.h"
#include "clang/Driver/Job.h"
#include "llvm/Support/DraftOutput.h"

using namespace clang;
using namespace clang::driver;

namespace {
class InPlaceCommand : public Command {
public:
  InPlaceCommand(const Command &Job, StringRef File,
                 const llvm::opt::ArgStringList &Arguments)
      : Command(Job), File(File) {
    replaceArguments(Arguments);
  }

  int Execute(ArrayRef<std::optional<StringRef>> Redirects,
              std::string *Message, bool *CannotStart) const override {
    if (int Status = Command::Execute(Redirects, Message, CannotStart))
      return Status;
    *Message = toString(llvm::publishDraft(File));
    return *CannotStart = !Message->empty();
  }

private:
  std::string File;
};
} // namespace

void spirv::protectRewrittenInputs(Compilation &C) {
  // The compilation has no way to replace one job, or to forget a result.
  auto &Results = const_cast<ArgStringMap &>(C.getResultFiles());
  for (auto &Job : const_cast<JobList::list_type &>(C.getJobs().getJobs())) {
    const auto *Action = dyn_cast<JobAction>(&Job->getSource());
    const char *Output = Results.lookup(Action);
    SmallString<128> File;
    if (!Output ||
        llvm::none_of(Job->getInputInfos(),
                      [&](const InputInfo &Input) {
                        return llvm::isSameRegularFile(Output,
                                                       Input.getBaseInput());
                      }) ||
        llvm::sys::fs::real_path(Output, File))
      continue;
    ArgumentEditor Line(*Job);
    const llvm::opt::Arg *Named = Line.getGiven().getLastArg(options::OPT_o);
    if (!Named)
      continue;
    Line.replace(*Named, {"-o", llvm::getDraftName(File)});
    Results.erase(Action);
    Job = std::make_unique<InPlaceCommand>(*Job, File,
                                           Line.getResult(C.getArgs()));
  }
}
