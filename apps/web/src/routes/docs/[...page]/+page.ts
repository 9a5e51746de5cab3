export const entries = (): { page: string }[] => [{ page: '' }];
