#pragma once

#include <QString>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>

namespace voxicon {

enum class Priority { drag, visible, background };

/// Thrown by checkpoint() to unwind a cancelled job.
struct Cancelled : std::exception {};

struct JobStatus {
    QString activity;    ///< Empty unless the job is in a step that reports progress.
    double fraction = 0; ///< Of that step.
    double seconds = 0;  ///< Since that step began.
};

/// A piece of cancellable work. Engine code finds the job it runs in by itself, so none is passed around.
class Job {
public:
    explicit Job(Priority priority = Priority::visible) : priority_(priority) {}

    /// Runs `work` on the calling thread, helped by the scheduler's threads.
    void run(const std::function<void()>& work);

    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool cancelled() const { return cancelled_; }
    [[nodiscard]] Priority priority() const { return priority_; }
    [[nodiscard]] JobStatus status() const;

private:
    friend class Progress;

    Priority priority_;
    std::atomic<bool> cancelled_ = false;
    mutable std::mutex mutex_;
    QString activity_;
    std::chrono::steady_clock::time_point started_;
    std::atomic<double> fraction_ = 0;
};

/// Reports a step of the current job. Nested steps fill the share that their parent gave them.
class Progress {
public:
    Progress(const QString& activity, double total);
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    /// Safe to call from parallelFor.
    void advance(double amount = 1);

    /// Runs `step`, which counts as `amount` and may report its own Progress within that.
    void during(double amount, const std::function<void()>& step);

private:
    Job* job_ = nullptr;
    bool outermost_ = false;
    double perUnit_ = 0;
};

/// Throws Cancelled if the current job was cancelled, and gives way to more urgent jobs.
void checkpoint();

/// For code that an exception must not pass through.
[[nodiscard]] bool isCancelled();

/// Calls `body` for 0 … count - 1 on all cores, with a checkpoint before each.
/// If several calls throw, the lowest index wins, so an error does not depend on the thread count.
void parallelFor(int count, const std::function<void(int)>& body);

/// Does `work` on the calling thread alone, and returns its processor time divided among the cores: how many seconds
/// such work takes, whatever else the machine is doing just now.
[[nodiscard]] double secondsOnFreeCores(const std::function<void()>& work);

/// How many threads the scheduler may use now.
[[nodiscard]] int threadCount();

/// Limits the scheduler to `threads` while it lives; 0 means every core.
class ThreadLimit {
public:
    explicit ThreadLimit(int threads);

private:
    std::shared_ptr<void> control_;
};

} // namespace voxicon
