#include "core/io/zip_reader.h"

#include "core/base/error.h"

#include <QFile>
#include <zip.h>

namespace voxicon {

ZipReader::ZipReader(const QString& path) {
    zip* archive = zip_open(qUtf8Printable(path), ZIP_RDONLY, nullptr);
    if (archive == nullptr)
        throw Error(Tr::tr("the file is not a zip, or is truncated. Copy or download it again"));
    archive_.reset(archive, zip_discard);
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive, 0); ++index)
        names_ << QString::fromUtf8(zip_get_name(archive, index, 0));
}

void ZipReader::open(const QString& name) {
    zip_stat_t about{};
    zip_stat_index(archive_.get(), names_.indexOf(name), 0, &about);
    zip_file* file = zip_fopen_index(archive_.get(), names_.indexOf(name), 0);
    if (file == nullptr)
        throw Error(fill(Tr::tr("it cannot be unpacked (%1)"), QString::fromUtf8(zip_strerror(archive_.get()))));
    file_.reset(file, zip_fclose);
    constexpr int mostDeflation = 1032;
    size_ = static_cast<std::int64_t>(std::min(about.size, mostDeflation * about.comp_size));
    done_ = 0;
}

std::size_t ZipReader::read(std::span<char> buffer) {
    const zip_int64_t got = zip_fread(file_.get(), buffer.data(), buffer.size());
    if (got < 0)
        throw Error(fill(Tr::tr("it cannot be unpacked (%1)"), QString::fromUtf8(zip_file_strerror(file_.get()))));
    done_ += static_cast<double>(got);
    return got;
}

} // namespace voxicon
