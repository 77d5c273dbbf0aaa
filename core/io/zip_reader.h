#pragma once

#include <QStringList>
#include <memory>
#include <span>

struct zip;
struct zip_file;

namespace voxicon {

/// Reads the files within a zip, one at a time. Errors do not name the zip.
class ZipReader {
public:
    explicit ZipReader(const QString& path);

    [[nodiscard]] const QStringList& names() const { return names_; }
    /// One of names().
    void open(const QString& name);

    /// Returns less than the buffer's size only at the end of the open file.
    std::size_t read(std::span<char> buffer);
    /// The most that the open file can hold.
    [[nodiscard]] std::int64_t sizeBound() const { return size_; }
    [[nodiscard]] double fractionRead() const { return done_ / static_cast<double>(size_ + 1); }

private:
    std::shared_ptr<zip> archive_;
    std::shared_ptr<zip_file> file_;
    QStringList names_;
    std::int64_t size_ = 0;
    double done_ = 0;
};

} // namespace voxicon
