#include "core/io/transformer.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/resources.h"
#include "core/io/file_kind.h"
#include "core/io/files.h"
#include "core/io/llama/protocol.h"
#include "core/jobs/job.h"

#include <QProcess>
#include <QtEndian>

namespace voxicon {
namespace {

Error failureOf(QProcess& process) {
    if (process.error() == QProcess::FailedToStart)
        return Error(fill(Tr::tr("a part of Voxicon cannot be loaded. Install it again. %1"), process.errorString()));
    const QString detail = QString::fromUtf8(process.readAllStandardError()).trimmed().section('\n', -1).left(300);
    if (process.exitStatus() == QProcess::CrashExit)
        return Error(Tr::tr("llama.cpp stopped while running this model: it is damaged, or memory ran out. Download "
                            "it again, or take a smaller one"));
    using enum TransformerStatus;
    switch (static_cast<TransformerStatus>(process.exitCode())) {
    case tooLarge:
        return Error(
            Tr::tr("the model is too large for this computer's memory. Take a smaller or a more quantised one"));
    case textTooLong:
        return Error(fill(Tr::tr("this text is longer than the model can read at once. Shorten it: %1"), detail));
    case textEmpty: return Error(fill(Tr::tr("the model finds no tokens in the text \"%1\""), detail));
    case hidesLayers:
        return Error(
            Tr::tr("the layers of this kind of model cannot be read. Take another, such as Llama, GPT-2 or BERT"));
    default:
        return Error(fill(Tr::tr("llama.cpp cannot load it (%1). Download it again, or take another model"), detail));
    }
}

void converse(const QString& path, const QStringList& arguments, const QByteArray& input,
              const std::function<void(Archive&)>& onMessage) {
    inFile(path, [&] {
        refuseOtherKind(path, Tr::tr("a GGUF file"), {});
        QProcess process;
        const auto stop = qScopeGuard([&] {
            process.kill();
            process.waitForFinished();
        });
        process.start(modulePath("voxicon-transformer"), QStringList{path} + arguments);
        process.waitForStarted();
        process.write(input);
        process.closeWriteChannel();
        const auto hasMessage = [&] {
            const QByteArray size = process.peek(sizeof(MessageSize));
            return size.size() == sizeof(MessageSize) &&
                   process.bytesAvailable() - size.size() >= qFromUnaligned<MessageSize>(size.constData());
        };
        while (process.state() != QProcess::NotRunning) {
            checkpoint();
            process.waitForFinished(20);
            while (hasMessage()) {
                const auto size = qFromUnaligned<MessageSize>(process.read(sizeof(MessageSize)).constData());
                Archive archive(process.read(size));
                onMessage(archive);
            }
        }
        if (process.error() == QProcess::FailedToStart || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() != 0)
            throw failureOf(process);
    });
}

} // namespace

TransformerOutline outlineTransformer(const QString& path) {
    TransformerOutline outline;
    converse(path, {}, {}, [&](Archive& archive) { archive(outline); });
    if (outline.layers < 1 || outline.layers > limits::layers)
        throw fileError(
            path,
            Tr::tr("the layers of this kind of model cannot be read. Take another, such as Llama, GPT-2 or BERT"));
    return outline;
}

void runTransformer(const QString& path, TransformerRequest request,
                    const std::function<void(int, PassageReading)>& use) {
    double texts = 0;
    for (const QStringList& passage : request.passages)
        texts += count(passage);
    Progress progress(Tr::tr("Reading the stimuli with the transformer"), texts);
    Archive input;
    transfer(input, request);
    converse(path, {toText(threadCount())}, input.bytes(), [&](Archive& archive) {
        TransformerNews news;
        transfer(archive, news);
        progress.advance(news.texts);
        if (news.passage >= 0)
            use(news.passage, std::move(news.reading));
    });
}

} // namespace voxicon
