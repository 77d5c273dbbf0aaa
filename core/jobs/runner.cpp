#include "core/jobs/runner.h"

#include "core/jobs/handover.h"

namespace voxicon {
namespace {

class Task : public QRunnable {
public:
    explicit Task(std::function<void()> work) : work_(std::move(work)) { handover::give(this); }

    void run() override {
        handover::take(this);
        work_();
    }

private:
    std::function<void()> work_;
};

} // namespace

Runner::Runner(Priority priority) : priority_(priority) { thread_.setMaxThreadCount(1); }

Runner::~Runner() {
    cancel();
    thread_.waitForDone();
}

void Runner::restart(Work work) {
    cancel();
    startNext(std::move(work));
}

void Runner::startNext(Work work) {
    waiting_ = std::move(work);
    if (!job_)
        startWaiting();
}

void Runner::cancel() {
    waiting_ = {};
    if (job_)
        job_->cancel();
}

// Through a queue of our own, whose lock ThreadSanitizer can see.
void Runner::send(std::function<void()> call) {
    const std::scoped_lock lock(mutex_);
    sent_.push(std::move(call));
    QMetaObject::invokeMethod(this, &Runner::receive, Qt::QueuedConnection);
}

void Runner::receive() {
    std::unique_lock lock(mutex_);
    const std::function<void()> call = std::move(sent_.front());
    sent_.pop();
    lock.unlock();
    call();
}

void Runner::startWaiting() {
    job_ = waiting_ ? std::make_shared<Job>(priority_) : nullptr;
    if (!job_)
        return;
    thread_.start(new Task([this, job = job_, work = std::exchange(waiting_, {})] {
        const Post post = [&](std::function<void()> deliver) {
            send([job, deliver = std::move(deliver)] {
                if (!job->cancelled())
                    deliver();
            });
        };
        const auto fail = [&](const Error& error) { post([this, error] { Q_EMIT failed(error); }); };
        try {
            job->run([&] { work(post); });
        } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): whoever cancelled expects nothing
        } catch (const Error& error) {
            fail(error);
        } catch (const std::bad_alloc&) {
            fail(Error(Tr::tr("there is not enough memory")));
        }
        send([this] { startWaiting(); });
    }));
}

} // namespace voxicon
