#include "core/io/record_reader.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/files.h"
#include "core/io/zip_reader.h"

#include <cstring>
#include <ranges>

namespace voxicon {
namespace {

QString chosenEntry(QStringList names, const QString& wanted) {
    names.removeIf([](const QString& name) {
        const QString base = name.section('/', -1);
        return base.isEmpty() || base.startsWith('.') || base.startsWith("readme", Qt::CaseInsensitive);
    });
    for (const QString& name : names | std::views::reverse)
        if (wanted.isEmpty() ? names.size() == 1 : wanted == name || wanted == name.section('/', -1))
            return name;
    throw Error(fill(Tr::tr("it holds %1. Name one of them as \"entry\""), quotedList(names)));
}

} // namespace

RecordReader::RecordReader(const QString& path, const QString& entry, const QString& activity)
    : progress_(activity, 1), buffer_(std::size_t{1} << 18U) {
    const auto stream = std::make_shared<InputStream>(path);
    read_ = [stream](std::span<char> buffer) { return stream->read(buffer); };
    fractionRead_ = [stream] { return stream->fractionRead(); };
    if (hasEnding(path, {".zip"})) {
        const auto zipped = std::make_shared<ZipReader>(path);
        zipped->open(chosenEntry(zipped->names(), entry));
        read_ = [zipped](std::span<char> buffer) { return zipped->read(buffer); };
        fractionRead_ = [zipped] { return zipped->fractionRead(); };
    }
    if (peek(2) == "\xFF\xFE" || peek(2) == "\xFE\xFF")
        throw Error(Tr::tr("the file is UTF-16. Save it as UTF-8"));
    if (peek(3) == "\xEF\xBB\xBF")
        skip(3);
}

bool RecordReader::refill() {
    checkpoint();
    std::memmove(buffer_.data(), buffer_.data() + start_, end_ - start_);
    end_ -= std::exchange(start_, 0);
    if (end_ == buffer_.size()) {
        if (std::cmp_greater_equal(end_, limits::lineBytes))
            throw Error(
                fill(Tr::tr("line %1 is longer than the limit of %2 MiB"), lineNumber_ + 1, limits::lineBytes >> 20));
        buffer_.resize(2 * end_);
    }
    const std::size_t got = read_(std::span(buffer_).subspan(end_));
    end_ += got;
    const double fraction = fractionRead_();
    progress_.advance(fraction - std::exchange(reported_, fraction));
    return got > 0;
}

std::string_view RecordReader::peek(std::size_t size) {
    while (end_ - start_ < size && refill()) {
    }
    return {buffer_.data() + start_, std::min(size, end_ - start_)};
}

std::optional<std::string_view> RecordReader::line() {
    const auto held = [&] { return std::string_view(buffer_.data() + start_, end_ - start_); };
    std::size_t length = held().find('\n');
    while (length == std::string_view::npos && refill())
        length = held().find('\n');
    if (held().empty())
        return std::nullopt;
    std::string_view text = held().substr(0, length);
    start_ = std::min(end_, start_ + text.size() + 1);
    ++lineNumber_;
    if (text.ends_with('\r'))
        text.remove_suffix(1);
    return text;
}

} // namespace voxicon
