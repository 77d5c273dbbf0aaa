// voxicon-transformer MODEL outlines a GGUF file. With a number of threads after it, it reads a request from its
// standard input and runs that.

#include "core/base/linear_algebra.h"
#include "core/io/llama/layer_reader.h"
#include "core/jobs/job.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <ggml-cpp.h>

#include <iostream>

// This build of llama.cpp links MKL and Vulkan. With these two in their place, and OpenBLAS's products, it calls
// neither, and the package can do without them.
extern "C" Q_DECL_EXPORT void MKL_Set_Num_Threads(int /*threads*/) {}
extern "C" Q_DECL_EXPORT ggml_backend_reg_t ggml_backend_vk_reg() { return nullptr; }

namespace voxicon {
namespace {

/// Enough tokens for products to run at full speed.
constexpr int usualBatch = 768;

std::mutex outputMutex;
std::string firstError;

void send(const Archive& message) {
    const MessageSize size = message.bytes().size();
    std::cout.write(reinterpret_cast<const char*>(&size), sizeof size).write(message.bytes().constData(), size).flush();
}

TransformerOutline outlineOf(const QString& path) {
    const gguf_context_ptr file(gguf_init_from_file(qUtf8Printable(path), {.no_alloc = true, .ctx = nullptr}));
    const auto find = [&](const std::string& key, gguf_type type) {
        const std::int64_t found = file ? gguf_find_key(file.get(), key.c_str()) : -1;
        return found >= 0 && gguf_get_kv_type(file.get(), found) == type ? std::optional(found) : std::nullopt;
    };
    const auto architecture = find("general.architecture", GGUF_TYPE_STRING);
    if (!architecture)
        throw TransformerFailure{TransformerStatus::unreadable};
    const std::string prefix = gguf_get_val_str(file.get(), *architecture);
    const auto layers = find(prefix + ".block_count", GGUF_TYPE_UINT32);
    const auto causal = find(prefix + ".attention.causal", GGUF_TYPE_BOOL);
    return {.layers = layers ? static_cast<int>(gguf_get_val_u32(file.get(), *layers)) : 0,
            .isCausal = !causal || gguf_get_val_bool(file.get(), *causal)};
}

llama_model_ptr load(const QString& path) {
    std::size_t free = 0;
    std::size_t total = 0;
    ggml_backend_dev_memory(ggml_backend_dev_by_type(GGML_BACKEND_DEVICE_TYPE_CPU), &free, &total);
    if (std::cmp_greater(QFileInfo(path).size(), total / 10 * 9))
        throw TransformerFailure{TransformerStatus::tooLarge};
    llama_model_params settings = llama_model_default_params();
    settings.n_gpu_layers = 0;
    settings.use_extra_bufts = false; // repacked weights would bypass BLAS
    llama_model_ptr model(llama_model_load_from_file(qUtf8Printable(path), settings));
    if (!model)
        throw TransformerFailure{firstError.contains("mmap") || firstError.contains("alloc")
                                     ? TransformerStatus::tooLarge
                                     : TransformerStatus::unreadable};
    if (llama_model_has_encoder(model.get()) && llama_model_has_decoder(model.get()))
        throw TransformerFailure{TransformerStatus::hidesLayers};
    return model;
}

/// They do not depend on the number of threads, and so the results do not.
std::vector<std::span<const Window>> batchesOf(std::span<const Window> windows, int mostWindows) {
    std::vector<std::span<const Window>> batches;
    while (!windows.empty()) {
        int size = 1;
        for (int tokens = count(windows[0].tokens); size < std::min(mostWindows, count(windows)); ++size) {
            tokens += count(windows[size].tokens);
            if (tokens > usualBatch)
                break;
        }
        batches.push_back(windows.first(size));
        windows = windows.subspan(size);
    }
    return batches;
}

void run(const QString& path, const TransformerRequest& request, int threads) {
    const llama_model_ptr model = load(path);
    const std::vector<Window> windows = windowsOf(model.get(), outlineOf(path).isCausal, request);
    // A recurrent model would interleave the tokens of several windows.
    const bool isRecurrent = llama_model_is_recurrent(model.get()) || llama_model_is_hybrid(model.get());
    const auto batches = batchesOf(windows, isRecurrent ? 1 : LayerReader::mostWindows);
    std::vector<PassageReading> readings(request.passages.size());
    std::vector<int> windowsLeft(readings.size());
    int capacity = usualBatch;
    for (const Window& window : windows) {
        ++windowsLeft[window.passage];
        capacity = std::max(capacity, count(window.tokens));
    }
    const auto begin = [&](const Window& window) {
        const int texts = count(request.passages[window.passage]);
        if (readings[window.passage].vectors.empty())
            readings[window.passage] = {Array2D<float>(texts * count(request.layers), llama_model_n_embd(model.get())),
                                        std::vector<double>(texts)};
    };
    const auto report = [&](const Window& window) {
        TransformerNews news{.texts = window.givesVectors ? count(window.places) : 0};
        if (--windowsLeft[window.passage] == 0)
            news = {news.texts, window.passage, std::move(readings[window.passage])};
        Archive message;
        transfer(message, news);
        send(message);
    };
    const auto forEachInTurn = [](std::span<const Window> batch, const auto& step) {
        const std::scoped_lock lock(outputMutex);
        std::ranges::for_each(batch, step);
    };
    std::atomic<int> next = 0;
    const ThreadLimit limit(threads);
    parallelFor(std::min(threads, count(batches)), [&](int /*worker*/) {
        LayerReader reader(model.get(), request, capacity);
        for (int batch = next++; batch < count(batches); batch = next++) {
            forEachInTurn(batches[batch], begin);
            reader.read(batches[batch], readings);
            forEachInTurn(batches[batch], report);
        }
    });
}

void serve(const QStringList& arguments) {
    llama_log_set(
        [](ggml_log_level level, const char* text, void*) {
            const std::scoped_lock lock(outputMutex);
            if (level == GGML_LOG_LEVEL_ERROR && firstError.empty())
                firstError = text;
        },
        nullptr);
    if (arguments.size() < 3) {
        TransformerOutline outline = outlineOf(arguments.value(1));
        Archive message;
        message(outline);
        return send(message);
    }
    QFile input;
    std::ignore = input.open(stdin, QIODevice::ReadOnly);
    Archive archive(input.readAll());
    TransformerRequest request;
    transfer(archive, request);
    useOneThreadForProducts();
    llama_backend_init();
    run(arguments[1], request, arguments[2].toInt());
}

} // namespace
} // namespace voxicon

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    voxicon::serve(QCoreApplication::arguments());
    return 0;
} catch (const voxicon::TransformerFailure& failure) {
    std::cerr << '\n' << (failure.detail.isEmpty() ? voxicon::firstError : failure.detail.toStdString());
    return static_cast<int>(failure.status);
} catch (const std::bad_alloc&) {
    return static_cast<int>(voxicon::TransformerStatus::tooLarge);
} catch (const std::exception& error) {
    std::cerr << '\n' << error.what();
    return static_cast<int>(voxicon::TransformerStatus::unreadable);
}
