#include "core/jobs/job.h"

#include "core/jobs/handover.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

#include <boost/chrono/thread_clock.hpp>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <array>
#include <thread>

namespace voxicon {
namespace {

using namespace std::chrono_literals;

struct Context {
    Job* job = nullptr;
    double progressShare = 0; ///< The part of the job's progress bar that a new Progress may fill.
};

thread_local Context context;
thread_local bool drivesJob = false;
std::array<std::atomic<int>, 3> runningJobs;

bool moreUrgentJobRuns(Priority priority) {
    return std::any_of(runningJobs.begin(), runningJobs.begin() + static_cast<int>(priority),
                       [](const std::atomic<int>& running) { return running > 0; });
}

tbb::task_arena::priority arenaPriority(Priority priority) {
    using enum tbb::task_arena::priority;
    return std::array{high, normal, low}[static_cast<int>(priority)];
}

/// What the threads of one parallelFor share.
struct Loop {
    void operator()(int index) const {
        handover::take(this);
        try {
            const QScopedValueRollback inJob(context, inherited);
            if (index < firstFailed) {
                checkpoint();
                body(index);
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            if (index < firstFailed) {
                firstFailed = index;
                failure = std::current_exception();
            }
        }
        handover::give(&failure);
    }

    const std::function<void(int)>& body;
    Context inherited;
    mutable std::atomic<int> firstFailed;
    mutable std::mutex mutex{};
    mutable std::exception_ptr failure{};
};

} // namespace

void Job::run(const std::function<void()>& work) {
    const QScopedValueRollback inJob(context, Context{.job = this, .progressShare = 1});
    const QScopedValueRollback driving(drivesJob, true);
    std::atomic<int>& running = runningJobs[static_cast<int>(priority_)];
    ++running;
    const auto leave = qScopeGuard([&] { --running; });
    tbb::task_arena(tbb::task_arena::automatic, 1, arenaPriority(priority_)).execute(work);
}

JobStatus Job::status() const {
    const std::scoped_lock lock(mutex_);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started_;
    return {.activity = activity_, .fraction = std::min(1.0, fraction_.load()), .seconds = elapsed.count()};
}

Progress::Progress(const QString& activity, double total) {
    if (context.job == nullptr || context.progressShare == 0)
        return;
    job_ = context.job;
    perUnit_ = std::exchange(context.progressShare, 0) / std::max(total, 1e-9);
    const std::scoped_lock lock(job_->mutex_);
    outermost_ = job_->activity_.isEmpty();
    if (outermost_) {
        job_->activity_ = activity;
        job_->started_ = std::chrono::steady_clock::now();
        job_->fraction_ = 0;
    }
}

Progress::~Progress() {
    if (!outermost_)
        return;
    context.progressShare = 1;
    const std::scoped_lock lock(job_->mutex_);
    job_->activity_.clear();
}

void Progress::advance(double amount) {
    if (job_ != nullptr)
        job_->fraction_ += amount * perUnit_;
}

void Progress::during(double amount, const std::function<void()>& step) {
    const double before = job_ != nullptr ? job_->fraction_.load() : 0;
    const QScopedValueRollback share(context.progressShare, amount * perUnit_);
    step();
    if (job_ != nullptr)
        job_->fraction_ = before + amount * perUnit_;
}

void checkpoint() {
    const Job* job = context.job;
    if (job == nullptr)
        return;
    // TBB moves its own threads to the urgent job; the thread that drives this one has to step aside itself.
    // The wait is bounded so that a long urgent job slows the others and does not stop them.
    for (int waits = 0; drivesJob && waits < 20 && !job->cancelled() && moreUrgentJobRuns(job->priority()); ++waits)
        std::this_thread::sleep_for(1ms);
    if (job->cancelled())
        throw Cancelled();
}

bool isCancelled() { return context.job != nullptr && context.job->cancelled(); }

void parallelFor(int count, const std::function<void(int)>& body) {
    const Loop loop{.body = body, .inherited = {.job = context.job}, .firstFailed = count};
    handover::give(&loop);
    if (count == 1)
        loop(0);
    else // Isolated, so that a thread waiting here does not start, and hold the memory of, another outer item.
        tbb::this_task_arena::isolate([&] { tbb::parallel_for(0, count, loop, tbb::simple_partitioner()); });
    handover::take(&loop.failure);
    if (loop.failure)
        std::rethrow_exception(loop.failure);
}

double secondsOnFreeCores(const std::function<void()>& work) {
    boost::chrono::duration<double> used{};
    tbb::task_arena(1).execute([&] {
        const auto start = boost::chrono::thread_clock::now();
        work();
        used = boost::chrono::thread_clock::now() - start;
    });
    return used.count() / tbb::this_task_arena::max_concurrency();
}

int threadCount() {
    return static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

ThreadLimit::ThreadLimit(int threads) {
    if (threads > 0)
        control_ = std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism, threads);
}

} // namespace voxicon
