// Windows cannot wait on several plain pipes at once, so a thread serves each.
#include "system/child_process.hpp"

#include <windows.h>

#include <array>
#include <condition_variable>
#include <cstdio>
#include <filesystem>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace parlour {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// What may wait on our side of a pipe, which is what a pipe holds on Linux.
constexpr std::size_t kPipeRoom = 65536;

void require(BOOL done) {
  if (done == FALSE) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

/// A program gets one line, which its C library cuts into words again by these rules.
std::string command_line_of(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos) {
      line += word;
      continue;
    }
    line += '"';
    std::size_t backslashes = 0;
    for (const char c : word) {
      if (c == '"') line.append(backslashes + 1, '\\');
      backslashes = c == '\\' ? backslashes + 1 : 0;
      line += c;
    }
    line.append(backslashes, '\\') += '"';
  }
  return line;
}

/// Starts a program inside `job`. It inherits these three streams, and nothing that is meant for another child.
Handle spawn(std::vector<std::string> words, std::array<HANDLE, 3> streams, HANDLE job) {
  std::optional<std::string> folder;
  if (words.size() > 3 && words[0] == "env" && words[1] == "-C") {
    folder = words[2];
    words[3] = (std::filesystem::path(*folder) / words[3]).lexically_normal().string();
    words.erase(words.begin(), words.begin() + 3);
  }
  words[0] = std::filesystem::path(words[0]).make_preferred().string();

  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<std::byte> memory(size);
  STARTUPINFOEXA start{.StartupInfo = {.cb = sizeof start,
                                       .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                                       .hStdInput = streams[0],
                                       .hStdOutput = streams[1],
                                       .hStdError = streams[2]},
                       .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory.data())};
  require(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size));
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> attributes(
      start.lpAttributeList, DeleteProcThreadAttributeList);
  for (const HANDLE stream : streams) require(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
  require(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                    sizeof streams, nullptr, nullptr));

  PROCESS_INFORMATION made{};
  require(CreateProcessA(nullptr, command_line_of(words).data(), nullptr, nullptr, TRUE,
                         CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                         folder ? folder->c_str() : nullptr, &start.StartupInfo, &made));
  Handle process(made.hProcess, CloseHandle);
  const Handle thread(made.hThread, CloseHandle);
  if (AssignProcessToJobObject(job, process.get()) == FALSE) {
    const DWORD error = GetLastError();
    TerminateProcess(process.get(), 1);
    throw std::system_error(static_cast<int>(error), std::system_category());
  }
  ResumeThread(thread.get());
  return process;
}

}  // namespace

struct Pipe {
  Pipe() {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    require(CreatePipe(&reading, &writing, nullptr, 0));
    read_end.reset(reading);
    write_end.reset(writing);
  }

  Handle read_end{nullptr, CloseHandle};
  Handle write_end{nullptr, CloseHandle};
  std::string waiting;
  bool ended = false;  ///< Nothing more will be added to `waiting`.
};

struct ChildProcess::State {
  void feed(const std::stop_token& stop) {
    std::unique_lock lock(mutex);
    while (changed.wait(lock, stop, [&] { return !input.waiting.empty() || input.ended; }) && !input.waiting.empty()) {
      const std::string bytes = std::exchange(input.waiting, {});
      changed.notify_all();
      lock.unlock();
      DWORD written = 0;
      WriteFile(input.write_end.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
      lock.lock();
    }
    input.write_end.reset();
  }

  void drain(Pipe& pipe, const std::stop_token& stop) {
    std::array<char, kPipeRoom> chunk;
    for (bool open = true; open;) {
      DWORD count = 0;
      open = ReadFile(pipe.read_end.get(), chunk.data(), kPipeRoom, &count, nullptr) != FALSE;
      std::unique_lock lock(mutex);
      pipe.waiting.append(chunk.data(), count);
      pipe.ended = !open;
      changed.notify_all();
      if (!changed.wait(lock, stop, [&] { return pipe.waiting.size() < kPipeRoom; })) return;
    }
  }

  /// The system closes this however we end, and that kills all that is in it.
  Handle job{CreateJobObjectA(nullptr, nullptr), CloseHandle};
  Handle process{nullptr, CloseHandle};
  Pipe input;
  Pipe output;
  Pipe errors;
  bool output_taken = false;  ///< To its end.
  std::mutex mutex;
  std::condition_variable_any changed;
  std::vector<std::jthread> threads;  ///< Last, because they use the rest.
};

ChildProcess::ChildProcess(std::vector<std::string> words, Origin /*origin*/) : state_(std::make_unique<State>()) {
  State& state = *state_;
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // An engine that crashes must end, and not wait behind a box.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  require(SetInformationJobObject(state.job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
  state.process =
      spawn(std::move(words), {state.input.read_end.get(), state.output.write_end.get(), state.errors.write_end.get()},
            state.job.get());
  state.input.read_end.reset();
  state.output.write_end.reset();
  state.errors.write_end.reset();
  state.threads.emplace_back([&state](const std::stop_token& stop) { state.feed(stop); });
  for (Pipe* const pipe : {&state.output, &state.errors}) {
    state.threads.emplace_back([&state, pipe](const std::stop_token& stop) { state.drain(*pipe, stop); });
  }
  state.threads.emplace_back([&state] {
    WaitForSingleObject(state.process.get(), INFINITE);
    TerminateJobObject(state.job.get(), 1);  // What it has started would keep the pipes open.
  });
}

ChildProcess::~ChildProcess() { kill(); }

std::size_t ChildProcess::exchange(Traffic& traffic, std::chrono::milliseconds longest) {
  State& state = *state_;
  const auto may_send = [&] { return !traffic.unsent.empty() && state.input.waiting.size() < kPipeRoom; };
  std::unique_lock lock(state.mutex);
  state.changed.wait_for(lock, longest, [&] {
    return may_send() || !state.output.waiting.empty() || !state.errors.waiting.empty() ||
           state.output.ended != state.output_taken;
  });
  if (may_send()) state.input.waiting += std::exchange(traffic.unsent, {});
  const std::size_t count = state.output.waiting.size() + state.errors.waiting.size();
  traffic.output += std::exchange(state.output.waiting, {});
  traffic.errors += std::exchange(state.errors.waiting, {});
  state.output_taken = state.output.ended;
  state.changed.notify_all();
  return count;
}

bool ChildProcess::output_closed() const { return state_->output_taken; }

void ChildProcess::close_input() {
  const std::scoped_lock lock(state_->mutex);
  state_->input.ended = true;
  state_->changed.notify_all();
}

std::optional<Phrase> ChildProcess::wait(std::chrono::milliseconds longest) {
  if (WaitForSingleObject(state_->process.get(), static_cast<DWORD>(longest.count())) != WAIT_OBJECT_0) {
    return std::nullopt;
  }
  DWORD status = 0;
  GetExitCodeProcess(state_->process.get(), &status);
  constexpr DWORD kFaults = 0xC;  // The first digit of the system's own codes, such as C0000005 for a bad pointer.
  if (status >> 28U != kFaults) return tr("exited with status {1}", static_cast<int>(status));
  std::array<char, 16> code{};
  std::snprintf(code.data(), code.size(), "0x%lX", status);
  return tr("crashed ({1})", code.data());
}

void ChildProcess::kill() { TerminateJobObject(state_->job.get(), 1); }

}  // namespace parlour
